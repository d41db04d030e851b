// Who is playing, how many tiles each holds, and whose turn it is.

import { byId, element, update } from "../../shared/dom.js";
import { seatName } from "../state/sitting.js";
import { count } from "./words.js";

export function drawSeats({ sitting, over }) {
  byId("seats").hidden = !sitting;
  if (!sitting) return;
  const { players, currentSeat, position } = sitting.view;
  const seats = players.map(({ rackSize, opened }, seat) =>
    element(
      "li",
      {
        "data-source": seat,
        "aria-current": !over && seat === currentSeat && "true",
      },
      element(
        "b",
        {},
        seatName(sitting, seat),
        element("small", {}, " ", sitting.levels[seat]?.toLowerCase()),
      ),
      element(
        "span",
        {},
        count(rackSize, "tile"),
        !opened && element("small", { class: "unopened" }, " not opened"),
      ),
    ),
  );
  const pool = element(
    "li",
    { class: "pool", "data-source": "pool" },
    element("b", {}, "Pool"),
    element("span", {}, count(position.poolSize, "tile")),
  );
  update(byId("seats"), seats, pool);
}
