import { parse, serialize } from 'cookie';
import type { Account } from '@platform/domain/account';
import { LOCALE_COOKIE, LOCALE_COOKIE_SECONDS, TOKEN_COOKIE, USER_COOKIE } from '@platform/domain/cookies';
import { SESSION_MS } from '@platform/domain/limits';
import type { Locale } from '@platform/domain/locales';

function write(name: string, value: string, maxAge: number): void {
  document.cookie = serialize(name, value, {
    maxAge,
    path: '/',
    sameSite: 'lax',
    secure: location.protocol === 'https:',
  });
}

export const storedToken = (): string | undefined => parse(document.cookie)[TOKEN_COOKIE];

export const storedUserId = (): number =>
  Number(/"id":(\d+)/.exec(parse(document.cookie)[USER_COOKIE] ?? '')?.[1]);

export const storeToken = (token: string): void => write(TOKEN_COOKIE, token, SESSION_MS / 1000);

/** Not the whole profile: that holds a DNI, and can pass a cookie's 4 KB. The server never reads it. */
export const storeUser = ({ id, name, role, language }: Account): void =>
  write(USER_COOKIE, JSON.stringify({ id, name, role, language }), SESSION_MS / 1000);

export function forgetSession(): void {
  write(TOKEN_COOKIE, '', 0);
  write(USER_COOKIE, '', 0);
}

export const rememberLocale = (locale: Locale): void => write(LOCALE_COOKIE, locale, LOCALE_COOKIE_SECONDS);
