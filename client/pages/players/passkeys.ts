import {
  startAuthentication,
  startRegistration,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
} from "@simplewebauthn/browser";
import type { Me } from "../../../shared/protocol/club/home.ts";
import { server } from "../../net/api.ts";

/** A passkey belongs to a domain name, so an address such as 127.0.0.1 can have none. */
export function canUsePasskeys(): boolean {
  return isSecureContext && "PublicKeyCredential" in window && !/^[\d.]+$|^\[/.test(location.hostname);
}

/** False if the user, or their device, declined. */
export async function addPasskey(): Promise<boolean> {
  const optionsJSON = (await server().call("passkeyOptions", {})) as unknown as PublicKeyCredentialCreationOptionsJSON;
  const response = await startRegistration({ optionsJSON }).catch(() => null);
  if (response) await server().call("addPasskey", { response: { ...response } });
  return response !== null;
}

/** Null if the user, or their device, declined. */
export async function signInByPasskey(): Promise<Me | null> {
  const optionsJSON = (await server().call("passkeyChallenge", {})) as unknown as PublicKeyCredentialRequestOptionsJSON;
  const response = await startAuthentication({ optionsJSON }).catch(() => null);
  if (!response) return null;
  const you = await server(0).call("signInByPasskey", { response: { ...response } });
  // Where the browser allows, the passkey is listed under the player's present name from now on.
  const passkeys = PublicKeyCredential as { signalCurrentUserDetails?: (details: object) => Promise<void> };
  const details = {
    rpId: optionsJSON.rpId,
    userId: response.response.userHandle,
    name: you.name,
    displayName: you.name,
  };
  void passkeys.signalCurrentUserDetails?.(details).catch(() => undefined);
  return you;
}
