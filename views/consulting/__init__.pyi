from .consultation import Consultation as Consultation
from .demonstration import demonstrate as demonstrate
from .lines import Lines as Lines
from .loop import Loop as Loop
from .loop import closing_screen as closing_screen
from .welcome import choose_project as choose_project
from .welcome import first_steps as first_steps
