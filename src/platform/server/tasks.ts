import type { Day } from '@platform/domain/dates';
import type { Task } from '@platform/domain/task';
import { defineEvent } from './events';

/** What waits for the actor on a day. It lets a module that nobody may import reach the homepage. */
export const tasksAsked = defineEvent<Day, Task[]>('tasksAsked');
