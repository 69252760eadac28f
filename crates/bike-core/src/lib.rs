//! BIKE, the post-quantum key encapsulation mechanism.

#![no_std]
