import { defineEvent } from '@platform/server/events';

/** Asks for the years whose form 190 has been filed, and so needs nobody's details any more. */
export const filedPayYearsAsked = defineEvent<void, number[]>('filedPayYearsAsked');
