export const roles = ['viewer', 'moderator', 'finance', 'admin', 'owner'] as const;

export type Role = (typeof roles)[number];

/** Whose powers each role has besides its own. Moderators and finance have none of each other's. */
const alsoHas: Record<Role, Role[]> = {
  viewer: [],
  moderator: ['viewer'],
  finance: ['viewer'],
  admin: ['viewer', 'moderator', 'finance'],
  owner: ['viewer', 'moderator', 'finance', 'admin'],
};

export function hasRole(role: Role, needed: Role): boolean {
  return role === needed || alsoHas[role].includes(needed);
}
