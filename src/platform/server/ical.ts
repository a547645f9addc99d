import type { Day } from '@platform/domain/dates';
import type { Attachment } from './files/files';

/** iCalendar properties by name. A `Date` is an instant, and `{ day }` a whole day. */
export type CalendarEvent = Record<string, string | number | Date | { day: Day }>;

export async function icalFile(name: string, events: CalendarEvent[]): Promise<Attachment> {
  const { Component, Time } = (await import('ical.js')).default;
  function toProperty(value: CalendarEvent[string]): string | number | object {
    // ical.js escapes a line feed but not a carriage return, which some readers take for the end of the property.
    if (typeof value === 'string') return value.replace(/\r\n?/g, '\n');
    if (typeof value === 'number') return value;
    return value instanceof Date ? Time.fromJSDate(value, true) : Time.fromDateString(value.day);
  }
  const calendar = new Component('vcalendar');
  calendar.addPropertyWithValue('version', '2.0');
  calendar.addPropertyWithValue('prodid', '-//Tramoia//Calendar//EN');
  for (const properties of events) {
    const event = calendar.addSubcomponent(new Component('vevent'));
    for (const [key, value] of Object.entries(properties))
      if (value !== '') event.addPropertyWithValue(key, toProperty(value));
  }
  return {
    name: `${name}.ics`,
    mediaType: 'text/calendar; charset=utf-8',
    content: Buffer.from(`${calendar.toString()}\r\n`),
  };
}
