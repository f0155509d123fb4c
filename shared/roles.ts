/** From least to most power. Each role may do all that the ones before it may. */
export const roles = ['viewer', 'moderator', 'admin', 'owner'] as const;

export type Role = (typeof roles)[number];

export function hasRole(role: Role, needed: Role): boolean {
  return roles.indexOf(role) >= roles.indexOf(needed);
}
