import { createMongoAbility, subject, type MongoAbility, type RawRuleOf } from '@casl/ability';
import { filterFields, isWritable, type AnyValues, type Fields } from './fields';
import { allResources } from './registry';
import { matches, ME, MY_PROJECTS, type Condition, type Grant, type Resource } from './resource';
import { isAdmin, isGranted, type Role } from './roles';

export type Ability = MongoAbility;

/** A rule's conditions: each path must hold one of the listed values. The same shape becomes SQL. */
export type RuleConditions = Record<string, { $in: unknown[] }>;

/** What an account's rights depend on. */
export type Identity = {
  id: number;
  role: Role;
  approved: boolean;
  /** It is approved, or the organisation shows what it publishes to accounts that are not. */
  readsPublished?: boolean;
  projectIds: readonly number[];
};

/** Subjects for the pages that are no resource's: admins manage the first, and editors the second too. */
export const ADMINISTRATION = 'administration';
export const OFFICE_WORK = 'office';

function resolveCondition(where: Condition, identity: Identity): RuleConditions {
  const resolve = (expected: unknown): unknown[] => {
    if (expected === MY_PROJECTS) return [...identity.projectIds];
    return expected === ME ? [identity.id] : [expected].flat();
  };
  return Object.fromEntries(
    Object.entries(where).map(([path, expected]) => [path, { $in: resolve(expected) }]),
  );
}

function ruleOf(resource: Resource, grant: Grant, identity: Identity): RawRuleOf<Ability> {
  const listed = grant.can.includes('read') && !grant.unlisted;
  return {
    subject: resource.name,
    action: listed ? [...grant.can, 'list'] : [...grant.can],
    ...(grant.where && { conditions: resolveCondition(grant.where, identity) }),
    ...(grant.fields && { fields: [...grant.fields] }),
  };
}

const isApprovedFor = ({ needsApproval }: Grant, { approved, readsPublished = false }: Identity): boolean =>
  approved || !needsApproval || (needsApproval === 'unlessOpened' && readsPublished);

/** Grants only: whatever no declaration grants is denied. */
export function buildAbility(identity: Identity | null): Ability {
  if (!identity) return createMongoAbility();
  if (!Number.isInteger(identity.id)) throw new Error('An ability needs the id of its account');
  const rules = allResources().flatMap((resource) =>
    resource.grants
      .filter((grant) => grant.to.includes(identity.role) && isApprovedFor(grant, identity))
      .map((grant) => ruleOf(resource, grant, identity)),
  );
  if (isAdmin(identity.role)) rules.push({ subject: ADMINISTRATION, action: 'manage' });
  if (isGranted(identity.role)) rules.push({ subject: OFFICE_WORK, action: 'manage' });
  return createMongoAbility(rules);
}

export const canOn = (ability: Ability, action: string, resource: Resource, row: AnyValues): boolean =>
  ability.can(action, subject(resource.name, { ...row }));

/** Whether the action is both granted on this record and possible in its present state. */
export function isOffered(ability: Ability, action: string, resource: Resource, row: AnyValues): boolean {
  const state =
    action === 'update' || action === 'delete' ? resource.editableWhile : resource.actions?.[action]?.when;
  return matches(row, state) && canOn(ability, action, resource, row);
}

/** The fields that the action covers, or undefined where it covers them all. */
export function grantedFieldNames(
  ability: Ability,
  action: string,
  resource: Resource,
): string[] | undefined {
  const rules = ability.possibleRulesFor(action, resource.name);
  return rules.every((rule) => rule.fields) ? rules.flatMap((rule) => rule.fields ?? []) : undefined;
}

export function readableFields(ability: Ability, resource: Resource): Fields {
  const granted = grantedFieldNames(ability, 'read', resource);
  return granted ? filterFields(resource.fields, (_, name) => granted.includes(name)) : resource.fields;
}

/** The owner is among them only for an account that may write everyone's rows. */
export function writableFields(ability: Ability, action: 'create' | 'update', resource: Resource): Fields {
  const granted = grantedFieldNames(ability, action, resource);
  const { owner = '' } = resource;
  const choosesOwner = ability
    .possibleRulesFor(action, resource.name)
    .some((rule) => !(owner in (rule.conditions ?? {})));
  return filterFields(
    resource.fields,
    (field, name) =>
      isWritable(field) && (granted?.includes(name) ?? true) && (name !== owner || choosesOwner),
  );
}
