import type { User } from '#shared/contracts/users';
import { hasRole } from '#shared/roles';
import { notFound } from '../base/refusal';
import type { UserProfile } from '../store/entities/users';
import { nameSource } from './on-air-name';

export function toUser(profile: UserProfile, stars: number): User {
  return {
    ...profile,
    id: profile.clerkId,
    stars,
    isAdmin: hasRole(profile.role, 'admin'),
    nameSource: nameSource(profile),
  };
}

export function existingUser(profile: UserProfile | undefined): UserProfile {
  if (!profile) throw notFound('That user');
  return profile;
}
