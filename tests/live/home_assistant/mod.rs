//! The service against Home Assistant Core. A start is slow, so each test is a scenario of several steps.

mod ai_task;
mod automations;
mod defaults;
mod entities;
mod panel;
mod phones;
mod restarts;
mod rig;
mod rules;
mod speakers;
