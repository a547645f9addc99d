import type { ResourceProps } from '@refinedev/core';
import { ADMINISTRATION, type Ability } from '@platform/domain/ability';
import { allResources } from '@platform/domain/registry';
import { MODULE_AREAS, type Area } from '@platform/domain/resource';
import { isInUse } from '@platform/domain/switches';
import { groupByWork } from '../layout/work-groups';
import { HOME } from '../navigation';
import type { Runtime } from '../runtime';

/** The declarations as refine's resources, in the order of the menu. What may not be opened is hidden. */
export function refineResources(
  { i18n: { t }, modules }: Runtime,
  ability: Ability,
  switchedOff: readonly string[] = [],
): ResourceProps[] {
  const hidden = modules.flatMap((module) => module.hiddenInMenu ?? []);
  const screen = (name: string, list: string, meta: ResourceProps['meta'] = {}): ResourceProps => ({
    name,
    list,
    meta: { label: t(`${name}.title`), ...meta, hide: meta.hide === true || !isInUse(switchedOff, list) },
  });

  const resourcesOf = (area: Area, parent?: string): ResourceProps[] =>
    allResources().flatMap(({ name, path, area: own }) => {
      if (own !== area || !path) return [];
      const hide = hidden.includes(name) || !ability.can('list', name);
      return {
        ...screen(name, path, { parent, hide }),
        create: `${path}/create`,
        show: `${path}/:id`,
        edit: `${path}/:id/edit`,
      };
    });

  const screensOf = (area: Area, parent?: string): ResourceProps[] =>
    groupByWork(modules, 'menuGroups', [
      ...resourcesOf(area, parent),
      ...modules
        .flatMap((module) => module.menu ?? [])
        .filter((entry) => entry.area === area)
        .map(({ name, path, allowed }) => screen(name, path, { parent, hide: allowed?.(ability) === false })),
    ]).flatMap(({ entries }) => entries);

  const areas = MODULE_AREAS.flatMap((area) => {
    const children = screensOf(area, area);
    return [
      screen(area, `/modules/${area}`, {
        parent: 'modules',
        hide: children.every((child) => child.meta?.hide),
      }),
      ...children,
    ];
  });

  return [
    screen('homepage', HOME),
    ...screensOf('projects'),
    screen('modules', '/modules'),
    ...areas,
    ...screensOf('users'),
    screen('admin', '/admin', { hide: !ability.can('manage', ADMINISTRATION) }),
  ];
}
