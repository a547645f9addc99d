import type { i18n } from 'i18next';
import type { ComponentType } from 'react';
import type { Ability } from '@platform/domain/ability';
import type { ApiRecord, Area, Resource } from '@platform/domain/resource';
import type { Tone } from './layout/tones';

/** Name the default export like its file: that is how the server knows which chunk to preload. */
export type LoadPage<Props = object> = () => Promise<{ default: ComponentType<Props> }>;

export type ResourcePage = 'list' | 'create' | 'show' | 'edit';

export interface PageRoute {
  name: string;
  path: string;
  load: LoadPage;
  /** Without it, any account may open the page. The server still decides what it shows. */
  allowed?: (ability: Ability) => boolean;
}

export interface Destination {
  /** The key of its text. */
  text: string;
  path: string;
  allowed?: (ability: Ability) => boolean;
}

/** Where a higher module may add to a resource's pages. A replaced page may also have a `side` column. */
export type Place = 'list-buttons' | 'buttons' | 'panels' | 'side';

export interface Addition {
  resource: string;
  place: Place;
  load: LoadPage<never>;
  /** The path of the screen that it belongs with. It goes when that is switched off. */
  partOf?: string;
}

/** The component is given the open `record`, except among a list's buttons. */
export const addTo = <R extends Resource>(
  resource: R,
  place: Place,
  load: LoadPage<{ record: ApiRecord<R> }>,
  partOf?: string,
): Addition => ({ resource: resource.name, place, load: load as LoadPage<never>, partOf });

/** The default export of a module's `web/module.ts`. It loads with every page, so it only points at its code. */
export interface WebModule {
  /** Replacements for generated pages, by resource name. */
  pages?: Record<string, Partial<Record<ResourcePage, LoadPage<{ resource: Resource }>>>>;
  additions?: Addition[];
  routes?: PageRoute[];
  /**
   * Pages without the menu. `guest` turns a session away; `link` also admits one that brings a `token`, and
   * `unsecured` only one that must still set up a second factor.
   */
  guestRoutes?: (PageRoute & { admits: 'guest' | 'link' | 'unsecured' })[];
  /** Pages for anyone, with no frame at all. */
  bareRoutes?: PageRoute[];
  /** The fields that a resource's or a settings group's generated form folds away, by its name. */
  rareFields?: Record<string, string[]>;
  /** Links among the screens of one subject, by the group's name. */
  tabs?: Record<string, Destination[]>;
  /** By menu entry. */
  icons?: Record<string, ComponentType>;
  /** The colours of its own statuses. */
  tones?: Partial<Record<Tone, string[]>>;
  /** Resources that are reached from another's screen rather than from the menu. */
  hiddenInMenu?: string[];
  /** Menu entries for pages that are no resource's, titled `{name}.title` and described by `{name}.description`. */
  menu?: { name: string; area: Area; path: string; allowed?: (ability: Ability) => boolean }[];
  /** The names of the menu's entries, and of the administration panel's sections, under headings `work.{group}`. */
  menuGroups?: Record<string, string[]>;
  adminGroups?: Record<string, string[]>;
  userMenu?: Destination[];
  /** Stands in the top bar, before the language switch. */
  topBar?: ComponentType;
  /** Stands above every page that has the menu, and under the login form. */
  notices?: ComponentType;
  /** Runs while the session is still open. Resolving to false calls the logout off. */
  beforeLogout?: (i18n: i18n) => Promise<boolean>;
  /** Sections of the administration panel, at `/admin/{name}`, titled `{name}.title`. Each group of settings has one already. */
  adminSections?: { name: string; load: LoadPage }[];
}
