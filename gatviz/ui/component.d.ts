/** What Streamlit hands to a component. */
interface Component {
  data: Uint8Array;
  parentElement: ShadowRoot;
  setStateValue(name: string, value: unknown): void;
  setTriggerValue(name: string, value: unknown): void;
}
