"""What any part may need of the computer: the data folder, proxies, deadlines and outages."""
