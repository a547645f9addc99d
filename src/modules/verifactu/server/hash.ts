import { createHash } from 'node:crypto';
import { MINUTE_MS, wallClock, type Day } from '@platform/domain/dates';

/** AEAT's hash specification 0.1.2: `name=value` pairs in their order, trimmed and not encoded. */
function fingerprint(values: Record<string, string>): string {
  const text = Object.entries(values).map(([name, value]) => `${name}=${value.trim()}`);
  return createHash('sha256').update(text.join('&')).digest('hex').toUpperCase();
}

const HASHED = [
  'IDEmisorFactura',
  'NumSerieFactura',
  'FechaExpedicionFactura',
  'TipoFactura',
  'CuotaTotal',
  'ImporteTotal',
  'Huella',
  'FechaHoraHusoGenRegistro',
] as const;

/** Exactly as the XML writes them. `Huella` is the previous record's hash, or empty for the first. */
export type HashedValues = Record<(typeof HASHED)[number], string>;

export const registrationHash = (values: HashedValues): string =>
  fingerprint(Object.fromEntries(HASHED.map((name) => [name, values[name]])));

export const annulmentHash = (values: HashedValues): string =>
  fingerprint({
    IDEmisorFacturaAnulada: values.IDEmisorFactura,
    NumSerieFacturaAnulada: values.NumSerieFactura,
    FechaExpedicionFacturaAnulada: values.FechaExpedicionFactura,
    Huella: values.Huella,
    FechaHoraHusoGenRegistro: values.FechaHoraHusoGenRegistro,
  });

/** `31-12-2026`. */
export const agencyDay = (day: Day): string => day.split('-').reverse().join('-');

/** The time where the invoice is issued, with its offset. No part of Spain is behind UTC. */
export function agencyTimestamp(instant: Date, timeZone: string): string {
  const { day, time } = wallClock(instant, timeZone);
  const offsetMinutes = Math.round((Date.parse(`${day}T${time}Z`) - instant.getTime()) / MINUTE_MS);
  return `${day}T${time}+${new Date(offsetMinutes * MINUTE_MS).toISOString().slice(11, 16)}`;
}
