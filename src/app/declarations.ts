import { organisation } from '@platform/domain/organisation';
import { registerDeclarations } from '@platform/domain/registry';
import type { Resource, Settings } from '@platform/domain/resource';
import { registerSwitches } from '@platform/domain/switches';
import { SWITCHES } from './switches';

const files = import.meta.glob<Record<string, unknown>>(
  ['../modules/*/{resource,settings}.ts', '../modules/*/resources/*.ts'],
  { eager: true },
);

const isDeclaration = (value: unknown): value is Resource | Settings =>
  typeof value === 'object' && value !== null && 'fields' in value && 'name' in value;

registerDeclarations([
  organisation,
  registerSwitches(SWITCHES),
  ...Object.values(files).flatMap(Object.values).filter(isDeclaration),
]);
