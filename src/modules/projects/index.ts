export { PROJECT_GRANTS } from './domain/project-grants';
export { projects } from './resource';
