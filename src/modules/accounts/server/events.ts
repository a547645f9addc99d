import { defineEvent } from '@platform/server/events';

/** Asks for data about the actor that no resource holds. Each part is titled `{name}.title`. */
export const ownDataRequested = defineEvent<void, { name: string; content: unknown[] }>('ownDataRequested');
