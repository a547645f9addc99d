import type { ComponentType } from 'react';
import type { Ability } from '@platform/domain/ability';
import type { Area, Resource } from '@platform/domain/resource';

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

/** The default export of `features/{name}/feature.ts`. It loads with every page, so it only points at its code. */
export interface WebModule {
  /** Replacements for generated pages, by resource name. */
  pages?: Record<string, Partial<Record<ResourcePage, LoadPage<{ resource: Resource }>>>>;
  routes?: PageRoute[];
  /** Resources that are reached from another's screen rather than from the menu. */
  hiddenInMenu?: string[];
  /** Menu entries for pages that are no resource's, titled `{name}.title` and described by `{name}.description`. */
  menu?: { name: string; area: Area; path: string; allowed?: (ability: Ability) => boolean }[];
  userMenu?: Destination[];
  /** Tabs of the administration panel, at `/admin/{name}`, titled `{name}.title`. Each group of settings has one already. */
  adminSections?: { name: string; load: LoadPage }[];
}
