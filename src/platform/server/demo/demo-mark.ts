import type { BaseContext } from '../context';
import { hasMark } from '../marks';

export const isDemo = ({ db }: BaseContext): Promise<boolean> => hasMark(db, 'demo');
