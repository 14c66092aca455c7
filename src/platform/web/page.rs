//! The calls into `web/page.js`.

#![allow(unsafe_code)]

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    #[link_name = "page_now_ms"]
    pub safe fn now_ms() -> f64;
    #[link_name = "page_wait_ms"]
    pub safe fn wait_ms(ms: f64);
    #[link_name = "page_density"]
    pub safe fn density() -> f32;
    #[link_name = "page_zoom"]
    pub safe fn zoom() -> f32;
    fn page_call(request: *const u8, length: usize) -> isize;
    fn page_take_answer(buffer: *mut u8);
}

/// Calls one of the page's services by name, and returns its text, if it has any.
pub fn call(service_and_arguments: &[&str]) -> Option<String> {
    String::from_utf8(call_for_bytes(service_and_arguments)?).ok()
}

pub fn call_for_bytes(service_and_arguments: &[&str]) -> Option<Vec<u8>> {
    let request = service_and_arguments.join("\0");
    // SAFETY: the page only reads `length` bytes, during the call.
    let length = unsafe { page_call(request.as_ptr(), request.len()) };
    let mut answer = vec![0; usize::try_from(length).ok()?];
    // SAFETY: the page writes exactly the length that it has just returned.
    unsafe { page_take_answer(answer.as_mut_ptr()) };
    Some(answer)
}
