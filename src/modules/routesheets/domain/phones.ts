/** A Spanish number of nine digits, or any with its country code. A postal code or a date is neither. */
const PHONE = /((?<![\w+])(?:\+\d(?: ?\d){7,14}|[6-9](?: ?\d){8})(?!\w))/;

/** Text and phone numbers in turn: the odd entries are the numbers. */
export const splitAtPhones = (text: string): string[] => text.split(PHONE);
