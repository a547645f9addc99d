import type { DehydratedState, QueryClient } from '@tanstack/react-query';
import type { Locale as ComponentLocale } from 'antd/es/locale';
import type { AxiosInstance } from 'axios';
import type { i18n } from 'i18next';
import { createContext, useContext, type RefObject } from 'react';
import type { Account, Installation } from '@platform/domain/account';
import { dayAt, type Day } from '@platform/domain/dates';
import type { AnyValues } from '@platform/domain/fields';
import type { Reader } from '@platform/domain/format-value';
import type { Locale } from '@platform/domain/locales';
import { isInUse } from '@platform/domain/switches';
import type { WebModule } from './module';
import type { Popup } from './shell/popup';
import { useStore, type Store } from './store';

export const ROOT_ID = 'tramoia';
export const BOOT_ID = 'tramoia-boot';

/** What the server hands the browser, as JSON, to carry on from. */
export interface Boot {
  locale: Locale;
  release?: string;
  apiBaseUrl: string;
  installation: Installation;
  account: Account | null;
  queries?: DehydratedState;
  loaderData?: Record<string, unknown>;
  /** The page could not be rendered at all. */
  failed?: boolean;
}

export interface Session {
  token?: string;
  account: Account | null;
  /** The account closed it, so the next login has no page to go back to. */
  closed?: boolean;
}

export interface Utility {
  /** The loading flag is on while this is above zero. */
  callsUnderWay: number;
  popup?: Popup;
  pendingLocale?: Locale;
  /** Whether the page's form holds unsaved changes. */
  unsaved?: RefObject<boolean>;
}

/** What was typed into a form when its session expired. */
export interface Draft {
  accountId: number;
  changes: AnyValues;
  /** The record that they were typed on. */
  base: AnyValues;
}

/** Everything that one tab, or one request on the server, holds. Nothing is shared between two. */
export interface Runtime {
  locale: Locale;
  release?: string;
  i18n: i18n;
  componentLocale: ComponentLocale;
  installation: Installation;
  modules: readonly WebModule[];
  http: AxiosInstance;
  queryClient: QueryClient;
  session: Store<Session>;
  utility: Store<Utility>;
  /** By account, page and form. */
  drafts: Map<string, Draft>;
  /** Filled in while rendering, for the server's response. */
  response: { status: number; title: string };
}

export const RuntimeContext = createContext<Runtime | null>(null);

export function useRuntime(): Runtime {
  const runtime = useContext(RuntimeContext);
  if (!runtime) throw new Error('No runtime above this component');
  return runtime;
}

/** For pages inside the logged-in layout, which renders none without an account. */
export function useAccount(): Account {
  const account = useStore(useRuntime().session, 'account');
  if (!account) throw new Error('This page needs a session');
  return account;
}

/** Tells whether the page at a path belongs to a module in use. Offer no way to one that does not. */
export function useIsInUse(): (path?: string) => boolean {
  const switchedOff = useStore(useRuntime().session, 'account')?.switchedOff ?? [];
  return (path) => isInUse(switchedOff, path);
}

export function useReader(): Reader {
  const { i18n, locale, installation } = useRuntime();
  return { t: i18n.t, locale, timeZone: installation.timeZone };
}

/** The day in the organisation's time zone, whatever the browser's. */
export const useToday = (): Day => dayAt(new Date(), useRuntime().installation.timeZone);
