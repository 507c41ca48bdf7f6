project_name: "Shop"
default_status: "To Do"
statuses: ["To Do", "In Progress", "Review", "Done"]
