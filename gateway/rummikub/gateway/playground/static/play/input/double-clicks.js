// The first click of a double click may put another button under the pointer, such as Show the
// table in place of End turn. The second click was not meant for that one.

const WITHIN_MS = 500;
const WITHIN_PX = 4;

export function guardDoubleClicks() {
  let first;
  const guard = (event) => {
    const control = event.target.closest("button, a");
    // A key or a screen reader clicks with a `detail` of 0.
    if (event.detail === 0) return;
    const { x, y, timeStamp } = event;
    const isNear = first && Math.hypot(x - first.x, y - first.y) <= WITHIN_PX;
    // Not every browser counts a finger's taps in `detail`.
    const isSecond = isNear && (event.detail > 1 || timeStamp - first.timeStamp < WITHIN_MS);
    if (isSecond && control && first.control && control !== first.control) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { x, y, timeStamp, control };
    }
  };
  addEventListener("click", guard, { capture: true });
}
