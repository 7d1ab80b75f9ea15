// Tells Python the address of this page. See address.py.

/** @param {Component} component */
export default function tellAddress({ data, setStateValue }) {
  const address = location.origin + location.pathname;
  if (JSON.parse(new TextDecoder().decode(data)) !== address) setStateValue("answer", address);
}
