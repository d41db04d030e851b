"""How soon gateways and gRPC clients refuse while the engines' name fails, and then recover."""

import statistics
import sys
import time

from benchmarks.driver import claim
from benchmarks.faults import PROMPT_SECONDS, RECOVERY_SECONDS
from testkit import outages, servers

# By now gRPC itself would leave more than five seconds between two look-ups.
OUTAGE_SECONDS = 10
SLOWEST_REFUSAL_SECONDS = 5
MAX_LOOKUPS_A_SECOND = 2.5


def watch(outage: outages.Outage) -> tuple[bool, str]:
    refusals, began = [], time.monotonic()
    while (asked := time.monotonic()) < began + OUTAGE_SECONDS:
        if outage.works():
            return False, "a call was answered with no engine"
        refusals.append(time.monotonic() - asked)
        time.sleep(0.05)
    lookups = len(outage.names.lookups) / (time.monotonic() - began)
    outage.end()
    back = time.monotonic()
    servers.eventually(outage.works)
    recovery, median = time.monotonic() - back, statistics.median(refusals)
    holds = (
        median < PROMPT_SECONDS
        and max(refusals) < SLOWEST_REFUSAL_SECONDS
        and lookups < MAX_LOOKUPS_A_SECOND
        and recovery < RECOVERY_SECONDS
    )
    return holds, (
        f"refused in {median:.3f} s, at worst {max(refusals):.1f} s; "
        f"{lookups:.1f} look-ups a second; back in {recovery:.1f} s"
    )


def main() -> int:
    with servers.engine("--workers", 1, "--search-workers", 1) as engine:
        found = outages.in_every_case(engine, watch)
    held = []
    for case, future in found.items():
        holds, text = future.result()
        start = " from the start" if case.since_start else ""
        held.append(claim(holds, f"{case.caller}, {case.fault}{start}: {text}"))
    return not all(held)


if __name__ == "__main__":
    sys.exit(main())
