// What the heads board's own bundle offers. `make bundle` builds it.

export {};
