import type { Resource, Settings } from './resource';

let resources: readonly Resource[] = [];
let settings: readonly Settings[] = [];
let byName = new Map<string, Resource>();

const isResource = (declaration: Resource | Settings): declaration is Resource => 'grants' in declaration;

/** The app calls this once, as it loads. Read the declarations inside functions, as imports may run earlier. */
export function registerDeclarations(declarations: readonly (Resource | Settings)[]): void {
  resources = declarations
    .filter(isResource)
    .sort((a, b) => ((a.path ?? a.name) < (b.path ?? b.name) ? -1 : 1));
  settings = declarations.filter((declaration) => !isResource(declaration));
  byName = new Map(resources.map((resource) => [resource.name, resource]));
}

/** In the order of their paths. */
export const allResources = (): readonly Resource[] => resources;

export const allSettings = (): readonly Settings[] => settings;

export function settingsNamed(name: string): Settings {
  const found = settings.find((each) => each.name === name);
  if (!found) throw new Error(`No settings are declared as "${name}"`);
  return found;
}

export const findResource = (name: string): Resource | undefined => byName.get(name);

export function resourceNamed(name: string): Resource {
  const resource = findResource(name);
  if (!resource) throw new Error(`No resource is declared as "${name}"`);
  return resource;
}
