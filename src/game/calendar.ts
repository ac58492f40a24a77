export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The units in which a time span is written, largest first, each with its length in seconds. */
export const TIME_UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** How long Discord waits for the first response to an interaction. */
export const RESPONSE_TIME = 3 * SECOND;

const FIRST_DAILY = Date.UTC(2027, 0, 1) / DAY;

/** The UTC day of a time, counted from 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

/** The UTC date of a time, as `2027-01-31`. */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The UTC month of a time, as `2027-01`. */
export function monthOf(time: number): string {
  return dateOf(time).slice(0, 7);
}

/** The start of the month that comes `later` months after `month`, which is written as `2027-01`. */
export function monthStart(month: string, later: number): number {
  const start = new Date(month);
  return start.setUTCMonth(start.getUTCMonth() + later);
}

export function monthBefore(month: string): string {
  return monthOf(monthStart(month, -1));
}

export function dailyNumber(day: number): number {
  return day - FIRST_DAILY + 1;
}
