import { isDeepStrictEqual } from 'node:util';
import { type APIApplication, ApplicationIntegrationType, InteractionContextType } from 'discord-api-types/v10';
import type { Definition } from '../commands/dispatch/definitions.ts';

/** The ways in which the application may be installed, as its Installation page sets them. */
function installTypes(info: APIApplication): ApplicationIntegrationType[] {
  const types = Object.keys(info.integration_types_config ?? {}).map(Number);
  return types.length > 0 ? types : [ApplicationIntegrationType.GuildInstall];
}

export function allowsUserInstall(info: APIApplication): boolean {
  return installTypes(info).includes(ApplicationIntegrationType.UserInstall);
}

/** Discord refuses the whole list if a command names a way of installing that the application has turned off. */
export function forEveryone(definitions: readonly Definition[], info: APIApplication): Definition[] {
  const allowed = installTypes(info);
  return definitions.flatMap((definition) => {
    const types = (definition.integration_types ?? allowed).filter((type) => allowed.includes(type));
    if (types.length === 0) return [];
    const contexts = definition.contexts?.filter(
      (context) =>
        context !== InteractionContextType.PrivateChannel || types.includes(ApplicationIntegrationType.UserInstall),
    );
    return [{ ...definition, integration_types: types, contexts }];
  });
}

/** Where a command may be used is a setting of global commands only. */
export function forOneServer<T extends { contexts?: unknown; integration_types?: unknown }>(
  commands: readonly T[],
): Omit<T, 'contexts' | 'integration_types'>[] {
  return commands.map(({ contexts: _contexts, integration_types: _types, ...command }) => command);
}

/** Only these are compared, since Discord adds fields of its own and may fill in or leave out defaults. */
const COMPARED_FIELDS = [
  ...['type', 'name', 'name_localizations', 'description', 'description_localizations', 'options'],
  ...['contexts', 'integration_types', 'default_member_permissions', 'nsfw'],
  ...['required', 'choices', 'value', 'autocomplete', 'channel_types'],
  ...['min_value', 'max_value', 'min_length', 'max_length'],
];

function isUnset(value: unknown): boolean {
  return value == null || value === false || (typeof value === 'object' && Object.keys(value).length === 0);
}

function essence(node: unknown): unknown {
  if (typeof node !== 'object' || node === null) return node;
  if (Array.isArray(node)) return node.map(essence);
  return Object.fromEntries(
    Object.entries(node)
      .filter(([field, value]) => COMPARED_FIELDS.includes(field) && !isUnset(value))
      .map(([field, value]) => [field, Array.isArray(value) ? essence(value) : value]),
  );
}

type Named = { readonly name: string; readonly type?: number };

export function sameCommands(registered: readonly Named[], wanted: readonly Named[]): boolean {
  const byName = (commands: readonly Named[]): Map<string, unknown> =>
    new Map(
      commands.map((command) => [
        `${command.type ?? 1} ${command.name}`,
        essence({ ...command, type: command.type ?? 1 }),
      ]),
    );
  return isDeepStrictEqual(byName(registered), byName(wanted));
}
