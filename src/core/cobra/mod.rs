//! COBRA: Snake driven by a script, on a doubly linked list.
