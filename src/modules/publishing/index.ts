export { ENTRANT, entryGrants, PUBLIC, PUBLISH, publishedGrants, UNPUBLISH } from './domain/publishing';
