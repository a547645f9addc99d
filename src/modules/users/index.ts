export { GUARDED_FIELDS, type LinkState } from './domain/access';
export {
  CONTRACT_TYPES,
  CONTRIBUTION_GROUPS,
  isTemporary,
  type ContractType,
  type ContributionGroup,
  ARTISTS_DECREE_FROM,
} from './domain/employment';
export { users } from './resource';
export { approvals } from './settings';
