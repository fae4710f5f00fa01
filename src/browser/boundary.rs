//! The three functions that JavaScript calls. A request and its reply are JSON in one buffer.

#![allow(unsafe_code)]

use std::cell::RefCell;

use super::session::Session;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static SESSION: RefCell<Session> = RefCell::default();
}

/// Makes room for a request of so many bytes.
#[unsafe(no_mangle)]
extern "C" fn kibitzer_reserve(bytes: usize) {
    BUFFER.set(vec![0; bytes]);
}

/// Where the buffer is now.
#[unsafe(no_mangle)]
extern "C" fn kibitzer_buffer() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Replaces the request with its reply, and gives the length of that.
#[unsafe(no_mangle)]
extern "C" fn kibitzer_call() -> usize {
    let reply = SESSION.with_borrow_mut(|session| session.reply(&BUFFER.take()));
    BUFFER.set(reply.to_string().into_bytes());
    BUFFER.with_borrow(Vec::len)
}
