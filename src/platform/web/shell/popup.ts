import type { ApiError } from '../providers/api-error';
import type { Store } from '../store';

export const POPUP_TIMEOUT_MS = 2_000;
export const SNACKBAR_TIMEOUT_MS = 5_000;
export const NEVER_CLOSES = -1;

export interface Popup {
  message: string;
  color: 'grey' | 'success' | 'error';
  /** Left out, the snackbar's own default applies. */
  timeout?: number;
}

type Holder = { utility: Pick<Store<{ popup?: Popup }>, 'set'> };

export function showPopup({ utility }: Holder, popup: Pick<Popup, 'message'> & Partial<Popup>): void {
  utility.set({ popup: { color: 'grey', timeout: POPUP_TIMEOUT_MS, ...popup } });
}

export const showSuccess = (holder: Holder, message: string): void =>
  showPopup(holder, { message, color: 'success' });

/** The translation, then the server's code. An error takes longer to read, so it gets the snackbar's timeout. */
export function showError(
  holder: Holder,
  { message, errorCode }: Pick<ApiError, 'message' | 'errorCode'>,
): void {
  const text = errorCode && errorCode !== message ? `${message} (${errorCode})` : message;
  showPopup(holder, { message: text, color: 'error', timeout: undefined });
}
