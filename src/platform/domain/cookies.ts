export const USER_COOKIE = 'tramoia_user';
export const TOKEN_COOKIE = 'tramoia_auth_token';
export const LOCALE_COOKIE = 'i18n_redirected';
export const LOCALE_COOKIE_SECONDS = 365 * 24 * 60 * 60;
