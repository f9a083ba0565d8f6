//! The 1940 World's Fair Nim machine, with a simulated quantum computer as its brain.
