"""The Characters screen as views. Each role-play system fills them in, so a front end need know none of them."""
