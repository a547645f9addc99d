import type { NotificationProvider, OpenNotificationParams } from '@refinedev/core';
import type { Runtime } from '../runtime';
import { showSuccess } from '../shell/popup';

/** Errors are left out: the HTTP client has shown each already, with its code. */
export const createNotificationProvider = (runtime: Runtime): NotificationProvider => ({
  open: ({ type, message }) => type === 'success' && showSuccess(runtime, message),
  close: () => undefined,
});

/** A mutation's `successNotification`. */
export const success = (message: string): OpenNotificationParams => ({ type: 'success', message });
