import { defineEvent } from '@platform/server/events';
import type { User } from './account-mail';

/**
 * An admin is anonymising someone who has left. Each module erases what it holds on them and no law makes it keep.
 * The user is as they were before.
 */
export const userAnonymised = defineEvent<User>('userAnonymised');
