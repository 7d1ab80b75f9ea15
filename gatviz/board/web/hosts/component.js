// What Streamlit hands to a component, and what its page says of the server.

/**
 * @typedef {object} Component
 * @property {Uint8Array} data
 * @property {ShadowRoot} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 * @property {(name: string, value: unknown) => void} setTriggerValue
 */

export const [CONNECTION, SCRIPT] = ["data-test-connection-state", "data-test-script-state"];

/** @param {{data: Uint8Array}} component */
export const dataOf = ({ data }) => JSON.parse(new TextDecoder().decode(data));

/** Python cannot see the address of a framed page. @param {Component} component */
export function tellAddress(component) {
  const address = location.origin + location.pathname;
  if (dataOf(component) !== address) component.setStateValue("answer", address);
}
