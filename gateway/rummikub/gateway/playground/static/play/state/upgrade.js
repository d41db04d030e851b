// Brings what format 1 stored up to date. Its sitting held a whole `game` and no match. The `deal`
// and the `moves` are enough for the server to make one, which is asked for when play goes on.

// States share their sitting, and must still do so to be stored in little room.
const sittings = new WeakMap();

export function upgraded(state) {
  const { sitting } = state;
  if (!sitting) return state;
  const { deal, levels, view, moves, movedAt } = sitting;
  if (!sittings.has(sitting))
    sittings.set(sitting, { id: deal.seed, levels, deal, view, moves, movedAt });
  return { ...state, sitting: sittings.get(sitting) };
}
