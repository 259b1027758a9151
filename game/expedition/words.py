"""Times, counts and lists in words."""

from collections.abc import Iterable

from game.expedition.charter import MINUTES_AN_HOUR, minutes_in

MINUTES_A_DAY = 24 * MINUTES_AN_HOUR


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, MINUTES_AN_HOUR)
    return " ".join([f"{hours} h"] * bool(hours) + [f"{rest} min"] * bool(rest or not hours))


def day_and_time(first_hour: float, clock: int) -> str:
    day, minute = divmod(minutes_in(first_hour) + clock, MINUTES_A_DAY)
    return "Day {}, {:02}:{:02}".format(day + 1, *divmod(minute, MINUTES_AN_HOUR))


def counted(count: float, thing: str, things: str = "") -> str:
    return f"{count:g} {thing if count == 1 else things or thing + 's'}"


def food(days: int) -> str:
    return f"{counted(days, 'day')} of food"


def joined(words: Iterable[str], link: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {link} {last}" if most else last
