"""The places among which a player finds their time zone, once they have told the hour."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from babel import Locale, UnknownLocaleError
from babel.dates import get_timezone_location

from rollalong.locales import ENGLISH

_CITIES = {
    "Europe": "London Lisbon Dublin Berlin Amsterdam Madrid Kyiv Athens Helsinki Moscow Istanbul "
    "Kaliningrad Chisinau Samara",
    "America": "New_York Toronto Chicago Winnipeg Denver Edmonton Los_Angeles Tijuana Vancouver "
    "Phoenix Anchorage Adak Halifax St_Johns Nuuk Mexico_City Guatemala Havana Bogota Lima Panama "
    "Caracas Santo_Domingo La_Paz Santiago Sao_Paulo Argentina/Buenos_Aires Montevideo Noronha",
    "Asia": "Jerusalem Beirut Riyadh Tehran Dubai Baku Kabul Karachi Tashkent Yekaterinburg "
    "Kolkata Colombo Kathmandu Dhaka Omsk Yangon Bangkok Jakarta Novosibirsk Shanghai Singapore "
    "Manila Seoul Tokyo Vladivostok Magadan Kamchatka",
    "Africa": "Accra Abidjan Casablanca Lagos Algiers Cairo Johannesburg Nairobi",
    "Australia": "Sydney Melbourne Brisbane Adelaide Darwin",
    "Atlantic": "Azores Cape_Verde Reykjavik",
    "Pacific": "Auckland Fiji Noumea Tongatapu Apia Honolulu Pago_Pago Gambier Pitcairn Kiritimati",
}
PLACES = tuple(f"{region}/{city}" for region, cities in _CITIES.items() for city in cities.split())
"""Well-known places for each way of keeping time, apart from those of a few tiny islands."""
MOST_ALIKE = 3


def places_at(hour: int, now: float) -> list[list[str]]:
    """Where the clocks show this hour now. The places of one row agree all year."""
    today, rows = int(now // 86400), defaultdict(list)
    for place in PLACES:
        if datetime.fromtimestamp(now, ZoneInfo(place)).hour == hour:
            rows[_coming_year(place, today)].append(place)
    return [row[:MOST_ALIKE] for row in rows.values()]


def city(place: str, language: str) -> str:
    return str(get_timezone_location(ZoneInfo(place), locale_of(language), return_city=True))


def locale_of(language: str) -> Locale:
    try:
        return Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale(ENGLISH)


@lru_cache(len(PLACES))
def _coming_year(place: str, today: int) -> tuple[timedelta | None, ...]:
    """The place's distance from UTC on each day, as a waking player would find it."""
    start, zone = datetime.fromtimestamp(today * 86400, UTC).replace(hour=12), ZoneInfo(place)
    return tuple((start + timedelta(day)).replace(tzinfo=zone).utcoffset() for day in range(366))
