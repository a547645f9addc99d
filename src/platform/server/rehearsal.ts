import type { BaseContext } from './context';
import { hasMark } from './marks';

/**
 * The database was put here by `restore --rehearsal`, and the real installation lives on elsewhere.
 * Whatever sends something out of the installation must ask this first, and hold it.
 */
export const isRehearsal = ({ db }: Pick<BaseContext, 'db'>): Promise<boolean> => hasMark(db, 'rehearsal');
