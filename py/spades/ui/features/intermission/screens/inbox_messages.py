"""The mail in the Inbox. In any text, {soon} and {later} stand for coming working days."""

from typing import NamedTuple


class Email(NamedTuple):
    age: int  # In working days.
    time: str
    sender: str
    subject: str
    body: str  # One paragraph a line.
    attachment: str = ""
    to: str = "Operations Leads"


MESSAGES = (
    Email(
        0,
        "8:41 AM",
        "Finance Planning",
        "RE: {quarter} forecast: inputs due {soon}",
        "Thanks for the first pass. I have merged the department files, and we are now within 1% "
        "of the target. The summary shows where each team stands.\n"
        "Please check your own line and send any changes by noon on {soon}. In particular, confirm "
        "start dates for open positions, and tell us about any contract that renews before the "
        "end of next quarter. We will lock the file ahead of the review on {later}.",
        "Forecast summary v4",
    ),
    Email(
        0,
        "8:17 AM",
        "Procurement",
        "Approval needed: purchase order 48213",
        "The packaging order is ready for your approval. It covers 1,200 cartons at $3.85, for a "
        "total of $4,620.\nThe quote is valid until {later}, and delivery takes about ten days.",
        "Quote 48213",
    ),
    Email(
        0,
        "7:52 AM",
        "Project Office",
        "Weekly status: warehouse system upgrade",
        "Overall status is green. Data mapping is complete and interface work is under way.\nThe "
        "one open risk is label printer support, and we expect the vendor’s answer by {soon}.",
    ),
    Email(
        0,
        "7:30 AM",
        "IT Service Desk",
        "Planned maintenance on {later}",
        "Shared drives and remote access will be unavailable from 8 to 10 PM on {later}.\nPlease "
        "save your work and leave your laptop switched on so that updates can install.",
    ),
    Email(
        1,
        "4:48 PM",
        "Legal",
        "RE: Carrier agreement, revised terms",
        "We can accept their wording in clauses 4 and 7. The liability cap in clause 11 is still "
        "too low.\nI have marked up an alternative. Could you look it over before {soon}?",
        "Carrier agreement, redline",
    ),
    Email(
        1,
        "3:05 PM",
        "Customer Service",
        "Escalation summary for the week",
        "Eleven cases were escalated, and nine are closed. Both open cases concern split "
        "shipments.\nWe have agreed on replacement dates with each customer.",
    ),
    Email(
        1,
        "1:22 PM",
        "People Team",
        "Reminder: objectives check-in",
        "Check-in conversations should be recorded by {later}.\nThe form is shorter this time: "
        "three questions, and room for any change in priorities.",
    ),
    Email(
        1,
        "11:10 AM",
        "Regional Sales",
        "FW: Renewal pricing for key accounts",
        "Forwarding the proposed tiers. Most accounts stay flat, and six move up a band.\nDo you "
        "see any trouble with the delivery commitments on page 2?",
        "Renewal tiers",
    ),
    Email(
        1,
        "9:34 AM",
        "Facilities",
        "Third-floor meeting rooms",
        "The displays in rooms 3A and 3B will be replaced on {soon}.\nExisting bookings have been "
        "moved to the second floor, and organizers have been told.",
    ),
    Email(
        2,
        "5:02 PM",
        "Accounts Payable",
        "Three invoices awaiting receipt",
        "We can’t release payment on three invoices until the goods are receipted.\nWould you "
        "confirm delivery by {soon}, so that they make this week’s run?",
        "Open invoices",
    ),
    Email(
        2,
        "2:40 PM",
        "Quality",
        "Internal audit: draft findings",
        "There are no major findings, and two minor ones on calibration records.\nPlease send "
        "corrections of fact by {later}.",
        "Draft findings",
    ),
    Email(
        2,
        "10:15 AM",
        "Logistics",
        "RE: Later pickup trial",
        "The 6 PM pickup has now run for four weeks without a miss.\nI suggest that we extend it "
        "to the other two sites. The carrier has the capacity.",
    ),
    Email(
        3,
        "3:51 PM",
        "Marketing",
        "Catalog proofs for review",
        "The second proofs are attached, with the corrected part numbers.\nWe go to print on "
        "{later}, so this is the last round for changes.",
        "Catalog, second proof",
    ),
    Email(
        3,
        "11:27 AM",
        "Analytics",
        "New inventory aging report",
        "The report now breaks stock down by site and by last movement.\nIt refreshes at 6 AM "
        "daily. The old version will be retired at the end of the month.",
    ),
    Email(
        3,
        "9:03 AM",
        "Payroll",
        "Timesheet cutoff",
        "Please approve your team’s timesheets by 5 PM on {soon}.\nAnything approved after that "
        "will be paid in the following period.",
    ),
    Email(
        4,
        "4:19 PM",
        "Steering Committee",
        "Minutes and actions",
        "Thank you all for a useful session. The minutes are attached.\nThere are five actions, "
        "and we will go through them on {later}.",
        "Minutes",
    ),
    Email(
        4,
        "1:46 PM",
        "Recruiting",
        "Interview panel: planning analyst",
        "We have four candidates for the second round.\nCould you hold two hours on {later}? I "
        "will send the scoring guide beforehand.",
    ),
    Email(
        5,
        "2:12 PM",
        "Information Security",
        "Quarterly access review",
        "Please confirm that everyone on the attached list still needs access.\nAccounts that are "
        "not confirmed by {later} will be suspended.",
        "Access list",
    ),
    Email(
        5,
        "10:38 AM",
        "Demand Planning",
        "RE: Safety stock assumptions",
        "Moving from 12 days to 16 would have prevented most of last quarter’s shortages.\nI can "
        "walk you through the model on {soon}.",
    ),
    Email(
        6,
        "3:29 PM",
        "Travel Desk",
        "Updated expense limits",
        "Hotel limits have been revised for twelve cities.\nTrips that are already booked are not "
        "affected, and mileage rates stay the same.",
    ),
)
# The other folders that hold mail of the Inbox, and whose mail each holds.
FILED = {
    "Follow up": ("Procurement", "Legal", "Accounts Payable", "Quality", "Information Security"),
    "Archive": ("Facilities", "Analytics", "Steering Committee", "Recruiting", "Travel Desk"),
    "Approvals": ("Procurement", "Marketing", "Payroll", "Information Security"),
    "Budget": ("Finance Planning", "Accounts Payable", "Travel Desk"),
    "Contracts": ("Legal", "Regional Sales"),
    "Projects": ("Project Office", "Logistics", "Steering Committee", "Demand Planning"),
    "Vendors": ("Procurement", "Legal", "Accounts Payable", "Logistics"),
}
# The folders whose mail is not in the Inbox.
ELSEWHERE = {
    "Drafts": (
        Email(
            0,
            "8:29 AM",
            "Operations",
            "RE: Approval needed: purchase order 48213",
            "Before I approve this, could you check whether the price includes delivery?",
            to="Procurement",
        ),
        Email(
            2,
            "4:10 PM",
            "Operations",
            "Shift pattern from {later}",
            "The revised pattern moves the handover to 2:30 PM.\nPlease brief teams by {soon}.",
            to="Team Leads",
        ),
    ),
    "Sent": (
        Email(
            1,
            "5:06 PM",
            "Operations",
            "RE: Carrier agreement, revised terms",
            "Your alternative for clause 11 works for us.\nI will put it to them on {soon}.",
            to="Legal",
        ),
        Email(
            2,
            "11:32 AM",
            "Operations",
            "RE: Later pickup trial",
            "Good result. Please cost the other two sites, and I will add it to the review.",
            to="Logistics",
        ),
        Email(
            3,
            "9:48 AM",
            "Operations",
            "{quarter} forecast: our inputs",
            "Our file is attached. Freight is the only line that has moved by more than 5%.",
            "Operations forecast",
            to="Finance Planning",
        ),
    ),
    "Deleted": (
        Email(
            1,
            "12:15 PM",
            "Reception",
            "Parcel waiting at the front desk",
            "A parcel has arrived for your team. Please collect it before 5 PM.",
        ),
        Email(
            4,
            "6:00 AM",
            "IT Service Desk",
            "Ticket 20417 has been closed",
            "The label printer in bay 2 is back in service. No reply is needed.",
        ),
    ),
}

# Each team's submitted forecast and target, in thousands of dollars, for the first message.
FORECAST = (
    ("Operations", 1046, 1030),
    ("Sales", 592, 600),
    ("Technology", 618, 605),
    ("Facilities", 334, 340),
)
THREAD = (
    (
        "Operations",
        "Our file is in the shared folder. Freight is higher than last time, because we "
        "have assumed that the new rates start a month earlier. Everything else is unchanged.",
    ),
    (
        "Technology",
        "Submitted. Hosting includes the second environment for the warehouse upgrade, "
        "which ends after the cutover. I have moved the hardware refresh out by one quarter.",
    ),
    (
        "Finance Planning",
        "It is time to refresh the forecast. Please use the template in the shared "
        "folder, enter whole dollars, and add a note for any line that moves by more than 5%.",
    ),
)
MEETINGS = (
    ("9:30 AM", "Team stand-up", "15 min · Online"),
    ("11:00 AM", "Forecast working session", "1 hr · Room 2C"),
    ("1:30 PM", "Vendor call: label printers", "30 min · Online"),
    ("3:00 PM", "Operations review prep", "45 min · Room 4A"),
)
