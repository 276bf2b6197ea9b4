import argparse
from dataclasses import replace

from tests.soak.run import REAL_LIMITS, Plan, soak

parser = argparse.ArgumentParser(
    "python -m tests.soak",
    description="Abuse the real bot on loopback, and check that it loses and repeats nothing.",
    argument_default=argparse.SUPPRESS,
)
parser.add_argument("--postgres", action="store_true", help="with two webhook workers")
parser.add_argument(
    "--real-limits",
    action="store_true",
    help="at Telegram's own limits, with no faults or kills, and games left unfinished",
)
parser.add_argument("--chats", type=int, help=f"default: {Plan.chats}")
parser.add_argument("--acts", type=int, help=f"what people do in the storm; default: {Plan.acts}")
parser.add_argument("--kills", type=int, help=f"default: {Plan.kills}")
for fault in ("clock_steps", "stopped_children", "vanishing_topics", "restores", "erasures"):
    parser.add_argument(
        f"--{fault.replace('_', '-')}", type=int, help=f"default: {getattr(Plan, fault)}"
    )
parser.add_argument("--failing", type=float, help=f"the share of calls; default: {Plan.failing}")
parser.add_argument("--seed", type=int, help="for the people and the faults, not the dice")

flags = vars(parser.parse_args())
report = soak(replace(REAL_LIMITS if flags.pop("real_limits", False) else Plan(), **flags))
print(report)
raise SystemExit(not report.is_clean)
