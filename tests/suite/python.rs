//! The Python module's own tests, against this build of the command.

use crate::support::{Sandbox, project, python_with, run};

#[test]
fn the_python_module_passes_its_tests() {
    let Some(python) = python_with("chess, tomllib") else { return };
    let sandbox = Sandbox::new();
    let mut tests = sandbox.outside(python);
    tests.env("PYTHONPATH", project("python")).arg(project("tests/python/test_module.py"));
    run(&mut tests, "").exits(0);
}
