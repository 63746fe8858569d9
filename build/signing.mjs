const NOTARY = ['APPLE_ID', 'APPLE_APP_SPECIFIC_PASSWORD', 'APPLE_TEAM_ID'];

/**
 * The part of electron-builder's configuration that the secrets decide.
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 * @returns {import('electron-builder').Configuration}
 */
export function signingConfig(platform, env) {
  if (platform === 'win32') return { forceCodeSigning: Boolean(env.WIN_CSC_LINK) };
  if (platform !== 'darwin') return {};
  // Flipping the fuses breaks Electron's signature, and Apple silicon runs nothing without one.
  if (!env.CSC_LINK) return { mac: { identity: '-', hardenedRuntime: false, notarize: false } };
  // electron-builder names what is missing if only some of the three are set.
  return { forceCodeSigning: true, mac: { notarize: NOTARY.some((name) => env[name]) } };
}
