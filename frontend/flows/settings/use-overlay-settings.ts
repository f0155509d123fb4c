import type { UseQueryResult } from '@tanstack/react-query';
import type { OverlaySettings } from '#shared/contracts/settings';
import type { ApiError } from '../../base/api-error';
import { updateCached, useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';

export function showOverlaySettings(settings: OverlaySettings): void {
  updateCached('GET /api/settings/donation-overlay', () => settings);
}

/** Follows changes that other admins make. */
export function useOverlaySettings(): UseQueryResult<OverlaySettings, ApiError> {
  useSocketEvent('settings_updated', ({ settings }) => showOverlaySettings(settings));
  return useApi('GET /api/settings/donation-overlay');
}
