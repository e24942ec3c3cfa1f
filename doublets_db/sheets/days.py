"""The days of a series, in a sheet's language."""

from datetime import date

from doublets_db.sheets.wording import Wording


def day_name(wording: Wording, day: date) -> str:
    weekday, month = wording.each("days.weekdays")[day.weekday()], month_name(wording, day)
    number = wording.say("days.first") if day.day == 1 else day.day
    return wording.say("days.date", weekday=weekday, day=number, month=month, year=day.year)


def month_name(wording: Wording, day: date) -> str:
    return wording.each("days.months")[day.month - 1]
